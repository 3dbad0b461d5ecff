package staff

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/doctor"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// Setup is the tools that read and change the hotel itself.
func Setup(importer *hotelimport.Service, examine func(context.Context) *doctor.Report) []tools.Tool {
	return []tools.Tool{
		getHotel(importer.Store), getTranslations(importer.Store), getHotelFormat(), updateHotel(importer), addPicture(importer), importTable(importer),
		getChecklist(importer, examine),
	}
}

const (
	// largeArguments leaves room for the rest of a message within a line of the transport.
	largeArguments = 3 << 20
	// maxListed bounds each list of faults, warnings or changes.
	maxListed = 100
)

func getHotel(store hotelimport.Store) tools.Tool {
	names := hotelfile.SectionNames()
	return reporting(tools.Tool{
		Name: "get_hotel", Title: "Read the Hotel's Set-up", For: tools.OwnerOnly,
		Description: "The hotel file's sections as JSON, and their version. Secrets are masked.",
		Input:       tools.Object(nil, tools.Properties{"sections": tools.List(tools.OneOf("", names...), len(names), "")}),
	}, func(ctx context.Context, in wire.GetHotelInput, text *report) (wire.HotelFile, error) {
		for _, name := range in.Sections {
			if !slices.Contains(names, name) {
				return wire.HotelFile{}, refusal.Invalid("sections", "noSuchPart", "given", name, "choices", names)
			}
		}
		h, err := store.Hotel(ctx)
		file := wire.HotelFile{Version: hotelfile.Version(h), State: "empty", Sections: map[string]any{}}
		text.add("Version: %s", file.Version)
		if h == nil || err != nil {
			text.add("There is no hotel yet. The first update_hotel needs the sections hotel and rooms.")
			return file, err
		}
		if file.State = present.Either(h.Demo, "demo", "own"); h.Demo {
			text.add("This is the demo. To replace it, send update_hotel the real hotel's sections with replaceDemo: true; nothing of the demo is kept.")
		}
		sections := hotelfile.Sections(h)
		for _, name := range names {
			if len(in.Sections) == 0 || slices.Contains(in.Sections, name) {
				file.Sections[name] = sections[name]
				text.add("%s: %s", name, sections[name])
			}
		}
		return file, nil
	})
}

func updateHotel(importer *hotelimport.Service) tools.Tool {
	return wording(tools.Tool{
		Name: "update_hotel", Title: "Change the Hotel's Set-up", For: tools.OwnerOnly, Effect: tools.Destroys, Idempotent: true, MaxArguments: largeArguments,
		Description: "Enter or change rooms, a price list, taxes, terms or anything else; read get_hotel_format first. " +
			"Each section sent replaces the stored one whole. A masked secret sent back is kept." + rehearseFirst,
		Input: tools.Object(nil, tools.Properties{
			"sections":        tools.Schema{"type": "object"}.Described("As in get_hotel."),
			"translations":    tools.Schema{"type": "object"}.Described("In place of sections; see get_translations."),
			"expectedVersion": tools.Text(40, "From get_hotel; required with confirm."),
			"replaceDemo":     tools.Flag("Drop the demo and its trial bookings."),
			"confirm":         confirmProperty,
		}),
	}, importer.Store, func(ctx context.Context, l *locale.Language, in wire.UpdateHotelInput, text *report) (wire.HotelUpdate, error) {
		var sections map[string]json.RawMessage
		if json.Unmarshal(in.Sections, &sections) != nil || len(sections) == 0 {
			sections = nil
		}
		if sections == nil && len(in.Translations) == 0 {
			return wire.HotelUpdate{}, refusal.Invalid("sections", "required")
		}
		if in.Confirm && in.ExpectedVersion == "" {
			return wire.HotelUpdate{}, refusal.Invalid("expectedVersion", "required")
		}
		done, err := sendUpdate(ctx, importer, in, sections != nil)
		if faults := hotelFaults(err); faults != nil {
			return wire.HotelUpdate{}, refusal.Invalid(strings.TrimSuffix("sections."+faults[0].Field, "."), "hotelFaults", "total", len(faults),
				"faults", faultList{faults, l})
		} else if err != nil {
			return wire.HotelUpdate{}, err
		}
		return showUpdate(l, done, text), nil
	})
}

func sendUpdate(ctx context.Context, importer *hotelimport.Service, in wire.UpdateHotelInput, hasSections bool) (hotelimport.Report, error) {
	options := hotelimport.UpdateOptions{DryRun: !in.Confirm, Version: in.ExpectedVersion, ReplaceDemo: in.ReplaceDemo}
	if len(in.Translations) == 0 {
		return importer.Update(ctx, in.Sections, options)
	}
	if hasSections {
		// The fields of translations count places in the stored lists, which sections may rearrange.
		return hotelimport.Report{}, hotelimport.Objection{Cause: locale.NewPhrase("file.onlyOne", "first", "sections", "second", "translations")}
	}
	done, err := importer.Translate(ctx, in.Translations, options)
	if errors.Is(err, hotelimport.ErrNoHotel) {
		err = refusal.Invalid("sections", "required")
	}
	return done, err
}

// hotelFaults is what an import's error says of the hotel, or nil if it says nothing that the owner may read.
func hotelFaults(err error) hotelfile.Faults {
	if objection, ok := errors.AsType[hotelimport.Objection](err); ok {
		return hotelfile.Faults{{Field: objection.Field, Cause: objection.Cause}}
	}
	faults, _ := errors.AsType[hotelfile.Faults](err)
	return faults
}

// faultList is a value of a refusal: a list for a program, worded for its reader, and a line for each fault in the message.
type faultList struct {
	faults hotelfile.Faults
	reader *locale.Language
}

func (f faultList) MarshalJSON() ([]byte, error) { return json.Marshal(showFaults(f.reader, f.faults)) }

func (f faultList) String() string { return f.In(locale.English) }

func (f faultList) In(l *locale.Language) string {
	return "\n" + strings.Join(present.Each(showFaults(l, f.faults), faultLine), "\n")
}

func showFaults(l *locale.Language, faults hotelfile.Faults) []wire.HotelFault {
	return present.Each(faults[:min(len(faults), maxListed)], func(f hotelfile.Fault) wire.HotelFault {
		return wire.HotelFault{Field: fmt.Sprintf("%.200s", f.Field), Path: fmt.Sprintf("%.200s", f.Path), Message: l.Word(f.Cause)}
	})
}

func faultLine(f wire.HotelFault) string { return locale.Joined(": ", f.Path, f.Message) }

// showUpdate words for l what the desk shows. The message and the text are for a model.
func showUpdate(l *locale.Language, r hotelimport.Report, text *report) wire.HotelUpdate {
	result := wire.HotelUpdate{
		Version: hotelfile.Version(r.Before),
		Samples: []wire.HotelSample{}, Currency: r.Hotel.Currency.Code, ReplacesDemo: r.ReplacedDemo, TrialBookings: r.TrialBookings,
	}
	warnings := r.Warnings()
	wordIn := func(l *locale.Language) {
		result.Warnings, result.Notes = showFaults(l, warnings), l.WordAll(slices.Concat(r.Renumbered, r.Notes))
		result.Changes = present.Each(r.ChangesIn(l), func(c hotelfile.Change) wire.SectionChange { return showChange(l, c.Section, c.Lines) })
	}
	switch {
	case len(r.Changes) == 0:
		result.Status, result.Message = "unchanged", "The hotel is already stored like this, so nothing was written."
	case r.DryRun:
		result.Status = "rehearsal"
		result.Message = "Rehearsal only: nothing is written yet. If the user agrees, call again with confirm: true, expectedVersion: " + result.Version + "."
	default:
		result.Version, result.Receipt = hotelfile.Version(r.Hotel), present.Receipt(r.Receipt)
		result.Status, result.Message = "done", fmt.Sprintf("Done: %s. The version is now %s.", r.Receipt.Summary, result.Version)
	}
	if r.ReplacedDemo && r.DryRun {
		result.Message += " It would replace the demo hotel, and delete its " + locale.English.Count(r.TrialBookings, "trialBooking") + "."
	} else if r.Hotel.Demo {
		result.Message += " This is still the demo, whose bookings are trials; replaceDemo: true with the sections hotel and rooms starts the real hotel."
	}
	wordIn(locale.English)
	text.update(result)
	wordIn(l)
	if result.Status == "rehearsal" {
		text.add("Sample totals, with all taxes:")
		result.Samples = present.Each(r.Samples(), func(s hotelimport.Sample) wire.HotelSample { return showSample(l, s, r, text) })
	}
	return result
}

func showChange(l *locale.Language, section string, lines []string) wire.SectionChange {
	if len(lines) > maxListed {
		lines = append(lines[:maxListed:maxListed], l.Say("file.andMore", "count", len(lines)-maxListed))
	}
	return wire.SectionChange{Section: section, Lines: lines}
}

func (r *report) update(u wire.HotelUpdate) {
	r.add("%s", u.Message)
	for _, change := range u.Changes {
		r.add("%s:\n  %s", change.Section, strings.Join(change.Lines, "\n  "))
	}
	for _, note := range u.Notes {
		r.add("%s", note)
	}
	for _, warning := range u.Warnings {
		r.add("Warning: %s", faultLine(warning))
	}
	if u.Receipt != nil {
		r.add("Receipt: %s", u.Receipt.ID)
	}
}

func showSample(l *locale.Language, s hotelimport.Sample, r hotelimport.Report, text *report) wire.HotelSample {
	shown := wire.HotelSample{
		RoomID: s.Kind.ID, RoomName: s.Kind.Name, PackageName: present.When(len(r.Hotel.Packages) > 0, "%s", s.Package.Name),
		Arrival: s.Stay.Arrival.String(), Departure: s.Stay.Departure.String(), Adults: s.Party.Adults, ChildAges: s.Party.ChildAges,
	}
	amount := func(total *hotel.Money, h *hotel.Hotel) (*float64, string) {
		if total == nil {
			return nil, "not for sale"
		}
		return new(h.Currency.Major(*total)), h.Currency.Text(*total)
	}
	var before, after string
	shown.Before, before = amount(s.Before, r.Before)
	shown.After, after = amount(s.After, r.Hotel)
	var unsold string
	if s.Unsold != nil {
		shown.Unsold, unsold = l.Refusal(s.Unsold), locale.English.Refusal(s.Unsold)
	}
	switch {
	case before == after:
		after += ", as before"
	case r.Before != nil && !r.ReplacedDemo:
		after = "from " + before + " to " + after
	}
	text.add("  %s, %s, %s: %s.%s", locale.Joined(", ", shown.RoomName, shown.PackageName), s.Stay, pricesheet.PartyText(s.Party), after,
		labelled(" ", unsold))
	return shown
}
