package app

import (
	"context"
	"errors"
)

type syncCommand struct{}

func (*syncCommand) Run(context.Context, *App) error { return errors.ErrUnsupported }
