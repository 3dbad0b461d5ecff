package fakes

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"go.yaml.in/yaml/v3"
)

// ErrNoOpenAPI means that the fake's traffic goes unchecked. Beds24's file states no licence, so it is no part of the project.
var ErrNoOpenAPI = errors.New("GAUVENDI_TEST_DATA names no folder with openapi/beds24-apiV2.yaml")

var beds24API = sync.OnceValues(func() (*openapi3.T, error) {
	folder := os.Getenv("GAUVENDI_TEST_DATA")
	file, err := os.ReadFile(filepath.Join(folder, "openapi", "beds24-apiV2.yaml"))
	if folder == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNoOpenAPI
	}
	var root yaml.Node
	var plain any
	if err := errors.Join(err, yaml.Unmarshal(file, &root)); err != nil {
		return nil, err
	}
	keysAsText(&root)
	if err := root.Decode(&plain); err != nil {
		return nil, err
	}
	api, err := openapi3.NewLoader().LoadFromData([]byte(encode(plain)))
	if err == nil {
		correct(api.Components.Schemas)
	}
	return api, err
})

// keysAsText is for the dates and numbers that the file has as keys, which JSON cannot.
func keysAsText(node *yaml.Node) {
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 && child.Tag != "!!merge" {
			child.Tag = "!!str"
		}
		keysAsText(child)
	}
}

// correct allows what the real service was seen to do, or may do, against its own description.
func correct(schemas openapi3.Schemas) {
	booking, failure := schemas["newBooking"].Value, schemas["UnsuccessfulApiResponse"].Value
	nullable := slices.Collect(maps.Values(schemas["calendar"].Value.Properties["calendar"].Value.Items.Value.Properties))
	for _, field := range append(nullable, booking.Properties["masterId"], booking.Properties["unitId"], schemas["pages"].Value.Properties["nextPageLink"]) {
		field.Value.Nullable = true
	}
	failure.Required = slices.DeleteFunc(failure.Required, func(name string) bool { return name == "type" })
	// It can be asked for these, but does not list them among the answers.
	channel := schemas["booking"].Value.AllOf[0].Value.Properties["channel"].Value
	channel.Enum = append(channel.Enum, "direct", "bookingpage")
}

func (b *Beds24) check(r *http.Request, body []byte, answer reply) {
	if err := CheckBeds24(r, body, answer.status, []byte(encode(answer.body))); err != nil && !errors.Is(err, ErrNoOpenAPI) {
		b.t.Errorf("%s %s is not as Beds24's OpenAPI file says: %.600s", r.Method, r.URL.Path, err)
	}
}

// CheckBeds24 holds a request and its reply against the OpenAPI file.
// It is stricter in one way: a name that the file lacks is a fault, since the service would ignore it.
func CheckBeds24(r *http.Request, body []byte, status int, answer []byte) error {
	api, err := beds24API()
	if err != nil {
		return err
	}
	path := strings.TrimPrefix(r.URL.Path, beds24Base)
	item := api.Paths.Value(path)
	if item == nil || item.GetOperation(r.Method) == nil {
		return errors.New("there is no such call")
	}
	operation := item.GetOperation(r.Method)
	for name := range r.URL.Query() {
		if operation.Parameters.GetByInAndName("query", name) == nil {
			return fmt.Errorf("there is no parameter %q", name)
		}
	}
	if r.Method == http.MethodPost {
		if body, err = wholeBookings(api.Components.Schemas, body); err != nil {
			return err
		}
	}
	r = r.Clone(context.Background())
	r.Body = io.NopCloser(bytes.NewReader(body))
	hasToken := func(_ context.Context, in *openapi3filter.AuthenticationInput) error {
		if r.Header.Get(in.SecurityScheme.Name) == "" {
			return errors.New("it has no token")
		}
		return nil
	}
	request := &openapi3filter.RequestValidationInput{
		Request: r, Route: &routers.Route{Spec: api, Path: path, PathItem: item, Method: r.Method, Operation: operation},
		Options: &openapi3filter.Options{AuthenticationFunc: hasToken, SkipSettingDefaults: true},
	}
	if err := openapi3filter.ValidateRequest(r.Context(), request); err != nil {
		return err
	}
	// The file describes only the status 400, and names headers that the service does not send.
	schema := api.Components.Schemas["UnsuccessfulApiResponse"]
	if response := operation.Responses.Status(status); response != nil {
		schema = response.Value.Content.Get("application/json").Schema
	} else if status < http.StatusBadRequest {
		return fmt.Errorf("it has no status %d", status)
	}
	var value any
	if err := json.Unmarshal(answer, &value); err != nil {
		return err
	}
	return schema.Value.VisitJSON(value, openapi3.EnableFormatValidation())
}

// wholeBookings gives each change the fields that the schema asks of all, though the file's own examples of a change lack them.
func wholeBookings(schemas openapi3.Schemas, body []byte) ([]byte, error) {
	var items []object
	if err := json.Unmarshal(body, &items); err != nil {
		return nil, err
	}
	for i, item := range items {
		actions, _ := item["actions"].(object)
		for name := range actions {
			if schemas["bookingActions"].Value.Properties["actions"].Value.Properties[name] == nil {
				return nil, fmt.Errorf("there is no action %q", name)
			}
		}
		for name := range item {
			if name != "id" && name != "actions" && schemas["newBooking"].Value.Properties[name] == nil {
				return nil, fmt.Errorf("there is no field %q to write", name)
			}
		}
		if item["id"] != nil {
			items[i] = object{"roomId": 1, "arrival": "2000-01-01", "departure": "2000-01-02"}
			maps.Copy(items[i], item)
		}
	}
	return json.Marshal(items)
}
