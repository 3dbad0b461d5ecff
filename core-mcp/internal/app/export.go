package app

import (
	"context"
	"errors"
)

type exportCommand struct{}

func (*exportCommand) Run(context.Context, *App) error { return errors.ErrUnsupported }
