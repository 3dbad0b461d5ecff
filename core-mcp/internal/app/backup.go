package app

import (
	"context"
	"errors"
)

type backupCommand struct{}

func (*backupCommand) Run(context.Context, *App) error { return errors.ErrUnsupported }
