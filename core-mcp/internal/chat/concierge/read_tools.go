package concierge

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/topics"
	"gauvendi/shared/wire"
)

// toolArguments is the union of the tools' arguments.
type toolArguments struct {
	wire.ChatContext
	Kind, Topic      string
	TipoHabitacionID int64              `json:"tipoHabitacionId"`
	PersonalData     *wire.PersonalData `json:"personalData"`
}

func modelTools() []chatmodel.Tool {
	type schema = map[string]any
	text, integer := schema{"type": "string"}, schema{"type": "integer"}
	date := schema{"type": "string", "description": "YYYY-MM-DD"}
	object := func(properties schema) schema { return schema{"type": "object", "properties": properties} }
	// Each tool takes the arguments of the one before it, and more.
	properties := schema{}
	tool := func(name, description string, more schema) chatmodel.Tool {
		maps.Copy(properties, more)
		return chatmodel.Tool{Name: name, Description: description, Parameters: object(maps.Clone(properties))}
	}
	kind := schema{"type": "string", "enum": []string{"step", "question", "place", "request", "complaint", "person", "danger", "remark", "unclear"}}
	topic := schema{"type": "string", "description": "For a question or a place: two or three words, in the language of the hotel's facts"}
	return []chatmodel.Tool{
		{Name: "classify_message", Parameters: object(schema{"kind": kind, "topic": topic}), Description: "Says what the message is: a step of the booking, " +
			"a question about the hotel, a search for a place nearby, a request for the stay, a complaint, a wish for a person, danger, or a mere remark."},
		tool("get_room_types", "Shows the guest the room types and their prices.", nil),
		tool("check_availability", "Sets the guest's dates and party, and shows the free rooms. Leave out what the guest has not said.",
			schema{"fechaEntrada": date, "fechaSalida": date, "cantidadAdultos": integer, "cantidadNinhos": integer}),
		tool("calculate_price", "Chooses a room type, and shows the guest its total.", schema{"tipoHabitacionId": integer}),
		tool("create_reservation", "Prepares the summary that the guest must accept. It books nothing.",
			schema{"personalData": object(schema{"nombre": text, "primerApellido": text, "segundoApellido": text})}),
	}
}

// runTool checks a model's call like any input, adds it to the reading, and returns what the model is told.
func (i interpreter) runTool(m *reading, call chatmodel.Call) (string, error) {
	var args toolArguments
	switch {
	case !slices.ContainsFunc(modelTools(), func(tool chatmodel.Tool) bool { return tool.Name == call.Name }):
		return "Error: there is no such tool.", nil
	case json.Unmarshal([]byte(cmp.Or(call.Arguments, "{}")), &args) != nil:
		return "Error: Invalid request format", nil
	case call.Name == "classify_message":
		return i.classify(m, args.Kind, args.Topic), nil
	case call.Name == "get_room_types":
		m.step.list = m.step.list || i.state.Draft == nil || i.state.Draft.Quoted == nil
		return i.rooms(step{})
	case i.state.Draft.booked():
		return "Error: this conversation's booking is closed. The guest can ask for a new booking.", nil
	}
	given, problem := i.stepOf(args)
	if problem != "" {
		return "Error: " + problem, nil
	}
	i.takeStep(m, given)
	if p := args.PersonalData; p != nil && i.asked == askedDetails && m.person.Name == "" {
		// Only a name that the guest has just typed is taken. The model is shown no other details, so it would have invented them.
		if name := sentences(p.Nombre, p.PrimerApellido, p.SegundoApellido); phrases.WordsOf(m.text).Has(strings.Join(phrases.WordsOf(name), " ")) {
			m.person.Name = name
		}
	}
	if call.Name == "create_reservation" {
		return "Nothing was booked. The system asks the guest for what is missing, shows a summary, and books only on the guest's own yes.", nil
	}
	return i.rooms(given)
}

// classify lets the model overrule the rules, but never keep plain trouble from the staff.
func (i interpreter) classify(m *reading, kind, topic string) string {
	switch kind {
	case "step":
		return "Pass on the dates, the party or the room with a tool."
	case string(danger), string(complaint), string(wantsPerson):
		m.trouble = trouble(kind)
	case "question", "place":
		m.inquiries = []inquiry{{text: clip(cmp.Or(topic, m.text), topics.MaxTopic), place: kind == "place"}}
	case "request":
		if len(m.requests) == 0 && i.state.Draft != nil {
			m.requests = []string{clip(strings.TrimSpace(m.text), maxNote-1)}
		}
	case string(remark), string(unclear):
		m.inquiries, m.talk = nil, talk(kind)
	default:
		return "Error: there is no such kind."
	}
	if m.step, m.doubtful = (step{}), nil; m.trouble == concern {
		m.trouble = ""
	}
	return "The system answers from the hotel's data."
}

// takeStep puts the model's dates, party and room in place of the rules'. Unless they too saw a plain wish, a settled fact is asked about first.
func (i interpreter) takeStep(m *reading, given step) {
	if i.rules.unsettles(given) && !i.rules.unsettles(m.step) {
		m.doubtful = &Proposal{Stay: given.Request, Kind: strings.Join(given.named, "")}
		return
	}
	s := &m.step
	if given.HasDates() {
		s.Arrival, s.Departure, s.Nights, s.Around, s.MoreNights, s.ArrivalMoves, s.Doubt = given.Arrival, given.Departure, 0, 0, 0, 0, ""
	}
	if given.Adults != nil {
		s.Adults, s.MoreAdults, s.HeadCount = given.Adults, 0, false
	}
	// The model gives no ages, so children whom the rules add with theirs stay the rules'.
	if given.Children != nil && s.MoreChildren == 0 {
		s.Children = given.Children
	}
	if given.named != nil {
		s.named = given.named
	}
	m.doubtful = nil
}

func (i interpreter) stepOf(args toolArguments) (given step, problem string) {
	request, err := requestOf(args.ChatContext, "")
	if err != nil {
		return given, locale.English.Explain(err)
	}
	known := cmp.Or(i.state.Draft, &Draft{})
	stay := hotel.Stay{Arrival: cmp.Or(request.Arrival, known.Arrival), Departure: cmp.Or(request.Departure, known.Departure)}
	if stay.Arrival == 0 || stay.Departure == 0 {
		return given, "fechas de entrada y salida son requeridas"
	}
	if err := stay.Check(i.now.Today, i.h.LongestStay(), i.h.Contact()); err != nil {
		return given, locale.English.Explain(err)
	}
	given.Request = request
	if at := slices.IndexFunc(i.h.Kinds, func(kind hotel.Kind) bool { return kind.Serial == args.TipoHabitacionID }); at >= 0 {
		given.named = []string{i.h.Kinds[at].ID}
	} else if args.TipoHabitacionID != 0 {
		return given, "there is no room type with that ID."
	}
	return given, ""
}

// rooms gives the model the prices that a step would lead to.
func (i interpreter) rooms(given step) (string, error) {
	trial := i.trial()
	editor{trial}.take(given)
	list, err := seller{trial}.priceList(given.named)
	if err != nil {
		return "", err
	}
	return "The guest is shown these prices by the system; do not repeat them.\n" + list.in(i.wording()), nil
}
