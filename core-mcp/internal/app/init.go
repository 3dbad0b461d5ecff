package app

import (
	"context"
	"errors"
)

type initCommand struct{}

func (*initCommand) Run(context.Context, *App) error { return errors.ErrUnsupported }
