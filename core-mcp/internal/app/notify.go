package app

func (a *App) notifyPart() (part, error) { return part{}, nil }
