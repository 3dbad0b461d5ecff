package app

func (a *App) localSearchPart() (part, error) { return part{}, nil }
