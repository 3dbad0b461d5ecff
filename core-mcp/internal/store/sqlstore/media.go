package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/owner/media"
)

// SavePictures stores those of the pictures that are new.
func (t *Tx) SavePictures(pictures []media.Picture) error {
	for _, picture := range pictures {
		if err := t.insert("pictures", "name, data", " ON CONFLICT (name) DO NOTHING", picture.Name, picture.Data); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) PictureNames(ctx context.Context) (map[string]bool, error) {
	stored := map[string]bool{}
	return stored, s.Read(ctx, func(t *Tx) error {
		names, err := collect(t, only[string], `SELECT name FROM pictures`)
		for _, name := range names {
			stored[name] = true
		}
		return err
	})
}

func (s *Store) Picture(ctx context.Context, name string) (picture media.Picture, ok bool, err error) {
	picture.Name = name
	ok, err = found(s.db.QueryRowContext(ctx, `SELECT data FROM pictures WHERE name = $1`, name).Scan(&picture.Data))
	return picture, ok, err
}
