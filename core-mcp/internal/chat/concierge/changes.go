package concierge

import (
	"fmt"
	"reflect"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// changesBetween says which settled facts differ, and from what to what.
func changesBetween(h *hotel.Hotel, before, after *Draft) (changes []saying) {
	if !before.underWay() || !after.underWay() {
		return nil
	}
	changed := func(what string, from, to any) {
		if !reflect.DeepEqual(from, to) && from != "" && to != "" {
			changes = append(changes, text("change."+what, "from", from, "to", to))
		}
	}
	if before.staySettled() && after.hasStay() {
		changed("dates", before.stay(), after.stay())
	} else if before.staySettled() && after.Arrival != 0 {
		changed("arrival", before.Arrival, after.Arrival)
	}
	if before.partySettled() && after.Party.Adults > 0 {
		changed("party", before.Party, after.Party)
	}
	if q := before.Quoted; q != nil {
		if from := h.Kind(q.Kind); from != nil && len(after.Kinds) == 1 && h.Kind(after.Kinds[0]) != nil {
			changed("room", from.Name, h.Kind(after.Kinds[0]).Name)
		}
		pkg := after.PackageID
		if after.Quoted != nil && pkg == "" && after.Quoted.Kind == q.Kind {
			// A wish such as "with breakfast" changes the package without naming one.
			pkg = after.Quoted.Package
		}
		if from, to := h.Package(q.Package), h.Package(pkg); from != nil && to != nil {
			changed("package", from.Name, to.Name)
		}
	}
	for _, extra := range h.Extras {
		changed("extra", extraCount{extra.Name, before.countOf(extra.Code)}, extraCount{extra.Name, after.countOf(extra.Code)})
	}
	if b, a := before.Person, after.Person; before.Step == stepConfirmation {
		changed("name", sentences(b.Nombre, b.PrimerApellido, b.SegundoApellido), sentences(a.Nombre, a.PrimerApellido, a.SegundoApellido))
		changed("email", b.Correo, a.Correo)
		changed("phone", b.Telefono1, a.Telefono1)
	}
	return changes
}

type extraCount struct {
	name  string
	count int
}

func (e extraCount) in(wording) string { return fmt.Sprint(e.count, " × ", e.name) }
