package wire

// PageNotice is shown in place of a page that cannot be, and says why.
type PageNotice struct {
	// Cause, for a page to pay on, is unreachable, tooSmall, notTaken, tooOften or charging.
	Cause    string `json:"cause"`
	Language string `json:"language"`
	Hotel    string `json:"hotel"`
	Heading  string `json:"heading"`
	Message  string `json:"message"`
	Contact  string `json:"contact"`
	LinkText string `json:"linkText"`
}
