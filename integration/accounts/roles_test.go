package accounts

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/meta"
	"gauvendi/shared/wire"
)

// A tool of the staff toolset must be in one of these lists, or say that it is the owner's.
var (
	ofTheDeskRole = []string{
		"get_attention", "get_arrivals", "find_bookings", "get_calendar", "get_occupancy", "get_sales_by_channel", "get_missed_searches", "list_receipts",
		"find_stay_options", "find_dates", "get_hotel_info", "get_hotel_format", "get_questions", "close_questions", "get_prices", "quote_stay",
		"book_for_guest", "confirm_for_guest", "change_for_guest", "cancel_for_guest", "move_room", "set_note", "mark_stay",
		"record_payment", "waive_fee", "charge_fee", "block_room", "unblock_room",
		"list_accounts", "change_password", "add_token", "remove_token",
	}
	ofTheAdapter = []string{"get_desk_door", "identify_staff", "sign_in", "sign_out", "offer_first_run", "follow_first_run", "follow_password_link"}
)

func TestEveryStaffToolUnderEachRole(t *testing.T) {
	t.Parallel()
	hotel := harness.NewHotel(t, "").Import(inn)
	a := hotel.Adapter("--staff-token=" + staffToken)
	byToken := visit(t, a).enter("/desk/session", args{"token": staffToken})
	byToken.add("Olga", "owner")
	byToken.add("Dani", "desk")
	owner, clerk := signIn(t, a, "Olga", password), signIn(t, a, "Dani", password)
	core := hotel.Core("--toolsets=staff", "--desk-routes")
	overStdio := hotel.Core("--toolsets=staff").Client

	type way struct {
		name            string
		isOwner, atDesk bool
		// try gives the kind of the refusal, if there is one.
		try    func(tool string) string
		listed []string
	}
	atDesk := func(name string, isOwner bool, b *browser) way {
		return way{name, isOwner, true, func(tool string) string { return b.call(tool, args{}).Kind }, nil}
	}
	byMCP := func(name string, isOwner bool, client *harness.Client) way {
		return way{name, isOwner, false, func(tool string) string {
			if refusal := client.Call(tool, args{}).Fault; refusal != nil {
				return refusal.Kind
			}
			return ""
		}, client.ToolNames()}
	}
	pretender := a.Staff(clerk.token())
	pretender.Meta = map[string]any{meta.StaffKey: meta.Staff{Role: meta.OwnerRole, AtDesk: true}}
	ways := []way{
		atDesk("the staff token at the desk", true, byToken), atDesk("an owner at the desk", true, owner), atDesk("a clerk at the desk", false, clerk),
		byMCP("the staff token", true, a.Staff(staffToken)), byMCP("an owner's token", true, a.Staff(owner.token())),
		byMCP("a clerk's token", false, a.Staff(clerk.token())), byMCP("a clerk who claims to be an owner", false, pretender), byMCP("stdio", true, overStdio),
	}

	assert.Subset(t, core.ToolNames(), slices.Concat(ofTheDeskRole, ofTheAdapter))
	for tool, err := range core.Tools(t.Context(), nil) {
		require.NoError(t, err)
		isOwners, isAdapters := tool.Meta[meta.OwnerOnlyKey] == true, slices.Contains(ofTheAdapter, tool.Name)
		require.Equal(t, !isAdapters && !slices.Contains(ofTheDeskRole, tool.Name), isOwners, "whose is %s? Set its For, and see the lists above", tool.Name)
		for _, way := range ways {
			want := ""
			if isAdapters || tool.Meta[meta.DeskOnlyKey] == true && !way.atDesk {
				want = "unknownTool"
			} else if isOwners && !way.isOwner {
				want = "ownerOnly"
			}
			if kind := way.try(tool.Name); want == "" {
				assert.NotContains(t, []string{"unknownTool", "ownerOnly"}, kind, "%s, by %s", tool.Name, way.name)
			} else {
				assert.Equal(t, want, kind, "%s, by %s", tool.Name, way.name)
			}
			if !way.atDesk {
				assert.Equal(t, want == "", slices.Contains(way.listed, tool.Name), "whether %s is listed to %s", tool.Name, way.name)
			}
		}
	}
	for _, tool := range overStdio.ToolNames() {
		assert.NotRegexp(t, "account|password|token|secret|backup", tool, "a model must not have it")
	}
	assert.True(t, owner.isIn() && clerk.isIn() && byToken.isIn(), "every call was made by someone who was signed in")
}

func TestReceiptsSayWhoActed(t *testing.T) {
	t.Parallel()
	a := harness.NewHotel(t, "").Adapter()
	owner := firstRun(t, a)
	id := owner.add("Dani", "desk")
	clerk := signIn(t, a, "Dani", password)
	rise := args{"percent": 10, "confirm": true}
	require.Equal(t, "ownerOnly", clerk.call("set_rate", rise).Kind)
	require.Empty(t, clerk.call("block_room", args{"roomNumber": "101", "from": "2027-04-01", "to": "2027-04-01", "confirm": true}).Code)
	claude := a.Staff(owner.token())
	harness.Must[wire.StaffWrite](claude, "set_rate", rise)
	owner.manage("remove_account", args{"id": id})

	var acts []string
	for _, receipt := range harness.Must[wire.Receipts](claude, "list_receipts", nil).Receipts {
		acts = append(acts, receipt.By+" "+receipt.Account+" "+receipt.Action)
	}
	assert.Equal(t, []string{"staff Olga remove_account", "staff Olga set_rate", "staff Olga add_token", "staff Dani block_room", "staff Olga add_account"}, acts)
	assert.Contains(t, claude.Call("list_receipts", nil).Text, `by staff ("Dani"): block_room`)
}
