package app

import (
	"context"
	"errors"
)

type accuracyCommand struct{}

func (*accuracyCommand) Run(context.Context, *App) error { return errors.ErrUnsupported }
