package app

func (a *App) conciergePart() (part, error) { return part{}, nil }
