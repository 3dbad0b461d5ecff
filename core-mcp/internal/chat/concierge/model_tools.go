package concierge

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// toolArguments is the union of the four tools' arguments.
type toolArguments struct {
	wire.ChatContext
	TipoHabitacionID int64              `json:"tipoHabitacionId"`
	PersonalData     *wire.PersonalData `json:"personalData"`
}

// toolsForModel offers none beside web text, which could then steer the booking.
func (t *turn) toolsForModel() []chatmodel.Tool {
	if t.found != nil {
		return nil
	}
	text, integer := map[string]any{"type": "string"}, map[string]any{"type": "integer"}
	date := map[string]any{"type": "string", "description": "YYYY-MM-DD"}
	all := map[string]any{
		"fechaEntrada": date, "fechaSalida": date, "cantidadAdultos": integer, "cantidadNinhos": integer, "tipoHabitacionId": integer,
		"personalData": map[string]any{"type": "object", "properties": map[string]any{"nombre": text, "primerApellido": text, "segundoApellido": text}},
	}
	tool := func(name, description, arguments string) chatmodel.Tool {
		properties := map[string]any{}
		for argument := range strings.FieldsSeq(arguments) {
			properties[argument] = all[argument]
		}
		return chatmodel.Tool{Name: name, Description: description, Parameters: map[string]any{"type": "object", "properties": properties}}
	}
	const stay = "fechaEntrada fechaSalida cantidadAdultos cantidadNinhos"
	return []chatmodel.Tool{
		tool("get_room_types", "Shows the guest the room types and their prices.", ""),
		tool("check_availability", "Sets the guest's dates and party, and shows the free rooms. Leave out what the guest has not said.", stay),
		tool("calculate_price", "Chooses a room type, and shows the guest its total.", stay+" tipoHabitacionId"),
		tool("create_reservation", "Prepares the summary that the guest must accept. It books nothing.", stay+" tipoHabitacionId personalData"),
	}
}

// runTool checks a model's call like any input, applies it to the draft, and returns what the model is told.
func (t *turn) runTool(call chatmodel.Call) (string, error) {
	var args toolArguments
	switch {
	case !slices.ContainsFunc(t.toolsForModel(), func(tool chatmodel.Tool) bool { return tool.Name == call.Name }):
		return "Error: there is no such tool.", nil
	case json.Unmarshal([]byte(cmp.Or(call.Arguments, "{}")), &args) != nil:
		return "Error: Invalid request format", nil
	case call.Name == "get_room_types":
		return t.showRooms(nil)
	case t.state.Draft.booked():
		return "Error: this conversation's booking is closed. The guest can ask for a new booking.", nil
	}
	if problem := t.takeArguments(args); problem != "" {
		return "Error: " + problem, nil
	}
	if call.Name == "create_reservation" {
		return "Nothing was booked. The system asks the guest for what is missing, shows a summary, and books only on the guest's own yes.", nil
	}
	return t.showRooms(t.draft().Kinds)
}

func (t *turn) takeArguments(args toolArguments) (problem string) {
	request, err := requestOf(args.ChatContext, "")
	if err != nil {
		return locale.English.Explain(err)
	}
	var stay hotel.Stay
	if d := t.state.Draft; d != nil {
		stay = d.stay()
	}
	stay = hotel.Stay{Arrival: cmp.Or(request.Arrival, stay.Arrival), Departure: cmp.Or(request.Departure, stay.Departure)}
	if stay.Arrival == 0 || stay.Departure == 0 {
		return "fechas de entrada y salida son requeridas"
	}
	if err := stay.Check(t.now.Today); err != nil {
		return locale.English.Explain(err)
	}
	at := slices.IndexFunc(t.h.Kinds, func(kind hotel.Kind) bool { return kind.Serial == args.TipoHabitacionID })
	if args.TipoHabitacionID != 0 && at < 0 {
		return "there is no room type with that ID."
	}
	t.takeRequest(request)
	if at >= 0 {
		t.choose(Listed{Kind: t.h.Kinds[at].ID})
	}
	if p := args.PersonalData; p != nil {
		// Only a name that the guest has just typed is taken. The model is shown no other details, so it would have invented them.
		typed := func(name string) string {
			if t.words.Has(strings.Join(phrases.WordsOf(name), " ")) {
				return name
			}
			return ""
		}
		if name := (wire.PersonalData{Nombre: typed(p.Nombre), PrimerApellido: typed(p.PrimerApellido), SegundoApellido: typed(p.SegundoApellido)}); name.Nombre != "" {
			t.takeDetails(name)
		}
	}
	return ""
}

// showRooms gives the model the rooms, and sees to it that the guest reads them in the code's words.
func (t *turn) showRooms(kindIDs []string) (string, error) {
	text, err := t.catalogue(kindIDs)
	if t.canList() {
		t.moved, t.wantsList = true, true
	} else {
		t.add(text)
	}
	return "The guest is shown these prices by the system; do not repeat them.\n" + text, err
}
