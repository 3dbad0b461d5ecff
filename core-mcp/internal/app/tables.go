package app

import (
	"context"
	"errors"
)

type tableFlags struct{}

func (*App) importTable(context.Context, *importCommand) error { return errors.ErrUnsupported }

func (*App) exportTable(context.Context, string) error { return errors.ErrUnsupported }
