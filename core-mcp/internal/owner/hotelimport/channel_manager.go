package hotelimport

import (
	"context"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// SetChannelManager stores that section alone. With nil, it takes it out.
func (s *Service) SetChannelManager(ctx context.Context, section *hotel.ChannelManager, dryRun bool) (Report, error) {
	return s.Edit(ctx, dryRun, func(current *hotel.Hotel) (*hotel.Hotel, error) {
		revised := *current
		revised.ChannelManager = section
		return &revised, nil
	})
}
