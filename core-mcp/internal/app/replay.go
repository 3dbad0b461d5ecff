package app

import (
	"context"
	"errors"
)

type replayCommand struct{}

func (*replayCommand) Run(context.Context, *App) error { return errors.ErrUnsupported }
