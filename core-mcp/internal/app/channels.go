package app

import (
	"context"
	"errors"
)

func (a *App) channelsPart() (part, error) { return part{}, nil }

type calendarsCommand struct{}

func (*calendarsCommand) Run(context.Context, *App) error { return errors.ErrUnsupported }
