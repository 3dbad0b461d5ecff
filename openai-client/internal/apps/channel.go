package apps

import (
	"cmp"
	"net/netip"
	"strings"

	"gauvendi/shared/meta"
)

// viaKey, in the _meta of a call on a plain route, names the assistant whose link opened the page.
const viaKey = "gauvendi/via"

// anthropicNetwork is where claude.ai calls from.
var anthropicNetwork = netip.MustParsePrefix("160.79.104.0/21")

// channelOf tells which way a call came. Any client can claim any of this, so nothing but statistics may depend on it.
func channelOf(visitor Visitor, clientMeta map[string]any) string {
	if visitor.Plain {
		if via, _ := clientMeta[viaKey].(string); meta.IsAssistant(via) {
			return via
		}
		return meta.Page
	}
	if named := cmp.Or(meta.AssistantNamed(visitor.ClientName), meta.AssistantNamed(visitor.UserAgent)); named != "" {
		return named
	}
	if address, err := netip.ParseAddr(visitor.Address); err == nil && anthropicNetwork.Contains(address) {
		return meta.Claude
	}
	for key := range clientMeta {
		if strings.HasPrefix(key, "openai/") {
			return meta.ChatGPT
		}
	}
	return meta.Assistant
}
