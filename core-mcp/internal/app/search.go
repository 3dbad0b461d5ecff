package app

func (a *App) searchPart() (part, error) { return part{}, nil }
