package tools

import "os"

// Upload returns the file that came with the call from the desk, if one did. The adapter has bounded its size.
func (c Call) Upload() (data []byte, uploaded bool, err error) {
	if c.File == "" {
		return nil, false, nil
	}
	data, err = os.ReadFile(c.File)
	return data, true, err
}
