package app

func (a *App) paymentPart() (part, error) { return part{}, nil }
