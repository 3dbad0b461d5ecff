package app

import (
	"context"
	"errors"
)

type importCommand struct{}

func (*importCommand) Run(context.Context, *App) error { return errors.ErrUnsupported }
