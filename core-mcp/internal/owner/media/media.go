// Package media turns a hotel's picture files into small pictures that are safe
// to serve, each named after its content.
package media

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
)

const urlPrefix = "/media/"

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

func (p Picture) MimeType() string { return mimeTypes[path.Ext(p.Name)] }

var namePattern = regexp.MustCompile(`^[0-9a-f]{24}\.(jpg|png|svg)$`)

// NameOf is the name in a stored picture's URL. ok is false for any other text.
func NameOf(url string) (name string, ok bool) {
	name, ok = strings.CutPrefix(url, urlPrefix)
	return name, ok && namePattern.MatchString(name)
}

// Folder is where, beside a hotel file, stored pictures travel from one database to another.
const Folder = "media"

// Album gathers the pictures that one hotel file names.
type Album struct {
	// Open opens a file by the name that the hotel file gives it, with forward slashes. Without it, no file is read.
	Open func(name string) (fs.File, error)
	// Stored has the names of the pictures that the database holds.
	Stored map[string]bool
	// BuiltIn, if set, gives pictures that need no file, should the hotel file name their URL.
	BuiltIn func() ([]Picture, error)

	urls   map[source]string
	added  map[string]Picture
	weight int
}

// Add takes in a file's name or a stored picture's URL, and returns the URL to serve. A nil Album takes only the URLs.
func (a *Album) Add(reference string) (string, error) { return a.add(source{reference: reference}) }

// AddLogo is Add for a picture that will be shown on white.
func (a *Album) AddLogo(reference string) (string, error) { return a.add(source{reference, true}) }

type source struct {
	reference string
	isLogo    bool
}

func (a *Album) add(from source) (string, error) {
	reference := from.reference
	name, isURL := NameOf(reference)
	switch {
	case isURL && (a == nil || a.Stored[name]):
		return reference, nil
	case a == nil || a.Open == nil && !isURL:
		return "", locale.NewPhrase("file.picture.notStoredOrWeb")
	case a.urls[from] != "":
		return a.urls[from], nil
	}
	var picture Picture
	var err error
	if isURL {
		picture, err = a.exported(name)
	} else {
		picture, err = a.file(strings.ReplaceAll(reference, `\`, "/"), from.isLogo)
	}
	if err != nil {
		return "", err
	}
	if a.urls == nil {
		a.urls, a.added = map[source]string{}, map[string]Picture{}
	}
	if _, repeated := a.added[picture.Name]; !repeated {
		if a.weight += len(picture.Data); a.weight > maxAlbumBytes {
			return "", fmt.Errorf("the hotel's pictures together pass %d MB after scaling", maxAlbumBytes>>20)
		}
	}
	a.urls[from], a.added[picture.Name] = picture.URL(), picture
	return picture.URL(), nil
}

// Pictures is what was added, by name.
func (a *Album) Pictures() []Picture {
	return slices.SortedFunc(maps.Values(a.added), func(p, q Picture) int { return strings.Compare(p.Name, q.Name) })
}

func (a *Album) file(name string, isLogo bool) (Picture, error) {
	data, err := a.read(name)
	if err != nil {
		return Picture{}, err
	}
	return FromFile(data, isLogo)
}

// FromFile makes the picture to store of a file's bytes. Its error is for the owner to read.
func FromFile(data []byte, isLogo bool) (Picture, error) {
	picture, err := Prepare(data)
	if err != nil || !isLogo {
		return picture, err
	}
	return visibleOnWhite(picture)
}

// exported finds a picture that another database has stored. It is checked like
// any file but not scaled again, which would change its name.
func (a *Album) exported(name string) (Picture, error) {
	if a.BuiltIn != nil {
		builtIn, err := a.BuiltIn()
		if err != nil {
			return Picture{}, err
		}
		if at := slices.IndexFunc(builtIn, func(p Picture) bool { return p.Name == name }); at >= 0 {
			return builtIn[at], nil
		}
	}
	if a.Open == nil {
		return Picture{}, locale.NewPhrase("file.picture.notStored")
	}
	data, err := a.read(path.Join(Folder, name))
	if err != nil {
		return Picture{}, errors.New(`it is neither in this database nor in a folder "media" beside the hotel file. ` +
			"Name the original file, or export again with --pictures")
	}
	prepared, err := Prepare(data)
	if same := newPicture(data, path.Ext(prepared.Name)); err == nil && same.Name == name && len(data) <= maxStoredBytes {
		return same, nil
	}
	return prepared, err
}

func (a *Album) read(name string) ([]byte, error) {
	file, err := a.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such file. Its path starts from the hotel file's folder")
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return nil, errors.New("this is not a file")
	}
	return io.ReadAll(io.LimitReader(file, maxFileBytes+1))
}
