// Package media turns a hotel's picture files into small pictures that are safe
// to serve, each named after its content.
package media

import (
	"crypto/sha256"
	"fmt"
	"path"
	"regexp"
	"strings"
)

const urlPrefix = "/media/"

// Picture is a picture as it is stored and served.
type Picture struct {
	// Name is a hash of Data and an extension, so a picture may be cached for ever.
	Name string
	Data []byte
}

func newPicture(data []byte, extension string) Picture {
	hash := sha256.Sum256(data)
	return Picture{Name: fmt.Sprintf("%x%s", hash[:12], extension), Data: data}
}

// URL is the picture's path on the hotel's site.
func (p Picture) URL() string { return urlPrefix + p.Name }

var mimeTypes = map[string]string{".jpg": "image/jpeg", ".png": "image/png", ".svg": "image/svg+xml"}

// MimeType is the picture's media type.
func (p Picture) MimeType() string { return mimeTypes[path.Ext(p.Name)] }

var namePattern = regexp.MustCompile(`^[0-9a-f]{24}\.(jpg|png|svg)$`)

// NameOf is the name in a stored picture's URL. ok is false for any other text.
func NameOf(url string) (name string, ok bool) {
	name, ok = strings.CutPrefix(url, urlPrefix)
	return name, ok && namePattern.MatchString(name)
}
