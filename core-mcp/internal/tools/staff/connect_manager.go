package staff

import (
	"context"
	"errors"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/connections"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

func (c Connecting) connectManager() tools.Tool {
	pair := tools.Object([]string{"kindId"}, tools.Properties{"kindId": tools.Text(100, "Our room type."), "roomTypeId": tools.Text(100, "Theirs, or none.")})
	return wording(tools.Tool{
		Name: "connect_channel_manager", Title: "Connect the Channel Manager", Effect: tools.Destroys, OpenWorld: true,
		Description: "Pairs the hotel's room types with Beds24's, and rehearses or connects. An invite code works once, so its key is stored at once.",
		Input: tools.Object(nil, tools.Properties{
			"inviteCode": tools.Text(2000, "An invite code from Beds24."), "propertyId": tools.Text(100, "Which property, if the account has several."),
			"pairs": tools.List(pair, 500, "Corrections to the proposed pairs."), "theirPrices": tools.Flag("Sell at Beds24's prices."),
			"disconnect": tools.Flag("Take the channel manager out."), "confirm": tools.Flag("Without this it is a rehearsal."),
		}),
	}, c, func(ctx context.Context, l *locale.Language, in wire.ManagerInput, text *report) (result wire.ManagerResult, err error) {
		switch h := c.Settings.Store.CurrentHotel(ctx); {
		case h == nil || h.Demo:
			// The demo's trial bookings would close real rooms.
			err = &connections.Fault{Reason: connections.NotConnected}
		case in.Disconnect:
			err = c.saveSection(ctx, nil, in.Confirm)
		default:
			result, err = c.pair(ctx, l, h, in)
		}
		result.Fault, err = showFault(l, err, text)
		return result, err
	})
}

func (c Connecting) pair(ctx context.Context, l *locale.Language, h *hotel.Hotel, in wire.ManagerInput) (result wire.ManagerResult, err error) {
	wishes := inbound.Wishes{InviteCode: strings.TrimSpace(in.InviteCode), PropertyID: in.PropertyID, Rooms: map[string]string{}, TheirPrices: in.TheirPrices}
	for _, pair := range in.Pairs {
		wishes.Rooms[pair.KindID] = pair.RoomTypeID
	}
	proposal, err := c.Inbound.Propose(ctx, h, wishes)
	if several, ok := errors.AsType[inbound.SeveralProperties](err); ok {
		for _, property := range several {
			result.Properties = append(result.Properties, wire.ManagerChoice{ID: property.ID, Name: property.Name})
		}
		return result, nil
	} else if err != nil {
		return result, managerFault(err)
	}
	section := proposal.Section
	result = showProposal(h, proposal)
	if len(section.Rooms) == 0 {
		return result, &connections.Fault{Reason: connections.Missing}
	}
	if err := c.saveSection(ctx, section, in.Confirm); err != nil {
		return result, err
	}
	if in.Confirm {
		// If the cue is lost, the next poll compares the same.
		_ = c.Inbound.Cue(ctx)
	} else if result.Rehearsal, err = c.rehearseManager(ctx, l, h, section); err != nil {
		return result, managerFault(err)
	}
	if c.Inbound.PublicURL != "" && (in.Confirm || h.ChannelManager != nil) {
		result.WebhookURL, err = c.Inbound.WebhookURL(ctx, false)
	}
	return result, err
}

func showProposal(h *hotel.Hotel, proposal inbound.Proposal) wire.ManagerResult {
	result := wire.ManagerResult{Property: &wire.ManagerChoice{ID: proposal.Property.ID, Name: proposal.Property.Name}, TheirPrices: proposal.Section.TheirPrices}
	for _, kind := range h.Kinds {
		result.Kinds = append(result.Kinds, wire.ManagerChoice{ID: kind.ID, Name: kind.Name, Rooms: len(kind.Numbers)})
		result.Pairs = append(result.Pairs, wire.RoomPair{KindID: kind.ID, RoomTypeID: proposal.Section.Rooms[kind.ID]})
	}
	for _, roomType := range proposal.Property.RoomTypes {
		result.RoomTypes = append(result.RoomTypes, wire.ManagerChoice{ID: roomType.ID, Name: roomType.Name, Rooms: roomType.Rooms})
	}
	return result
}

func (c Connecting) rehearseManager(ctx context.Context, l *locale.Language, h *hotel.Hotel, section *hotel.ChannelManager) (*wire.ManagerRehearsal, error) {
	r, err := c.Inbound.Rehearse(ctx, section)
	if err != nil {
		return nil, err
	}
	shown := &wire.ManagerRehearsal{
		ComeIn: len(r.New), Matched: len(r.Matches), GoOut: len(r.Out), ClosedNights: r.Taken, Overbooked: len(r.Overbookings),
		HasFeeds: len(h.Feeds) > 0, Warnings: []string{},
	}
	for _, trouble := range r.Troubles {
		shown.Warnings = append(shown.Warnings, l.Recall(trouble.Message))
	}
	return shown, nil
}

func (c Connecting) saveSection(ctx context.Context, section *hotel.ChannelManager, confirm bool) error {
	_, err := c.Importer.SetChannelManager(ctx, section, !confirm)
	return managerFault(err)
}

func (c Connecting) testManager(ctx context.Context) error {
	h := c.Settings.Store.CurrentHotel(ctx)
	if h == nil || h.ChannelManager == nil {
		return &connections.Fault{Reason: connections.NotConnected}
	}
	_, err := c.Inbound.Probe(ctx, h)
	return managerFault(err)
}

// managerFault gives the owner what the command would print. The channel manager's errors hold no key.
func managerFault(err error) error {
	if err == nil {
		return nil
	}
	fault := &connections.Fault{Reason: connections.Failed, Detail: locale.Keep(err)}
	if errors.Is(err, manager.ErrNoKey) {
		fault.Setting = "BEDS24_INVITE_CODE"
	}
	return fault
}
