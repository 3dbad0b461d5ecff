package app

func (a *App) staffPart() (part, error) { return part{}, nil }
