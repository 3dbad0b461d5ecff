package hotel

// Answer is an entry of the hotel's faq.
type Answer struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
	// Words are what else guests say for it.
	Words []string `json:"words,omitempty"`
}
