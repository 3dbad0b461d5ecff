package widget

import (
	"encoding/json"
	"sync"
)

// Notice is one language's table of that name.
type Notice struct{ NoPage, NoPayment, WrongAddress, TryAgain, ToBookingPage string }

// Notices has them by the language's code. It is empty until the pages are built.
var Notices = sync.OnceValue(func() (all map[string]Notice) {
	data, _ := dist.ReadFile("dist/notices.json")
	_ = json.Unmarshal(data, &all) // the build wrote it
	return all
})
