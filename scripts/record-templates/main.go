// Renders the templates on standard input with Go's text/template and Sprig, and prints each result as JSON.
package main

import (
	"encoding/json"
	"log"
	"os"
	"strings"
	"text/template"

	"github.com/Masterminds/sprig"
)

type request struct {
	Template   string
	MissingKey string
	Data       json.RawMessage
}

func render(r request) (string, error) {
	var data map[string]interface{}
	if err := json.Unmarshal(r.Data, &data); err != nil {
		log.Fatal(err)
	}
	parsed, err := template.New("").Option("missingkey=" + r.MissingKey).Funcs(sprig.TxtFuncMap()).Parse(r.Template)
	if err != nil {
		return "", err
	}
	var output strings.Builder
	err = parsed.Execute(&output, data)
	return output.String(), err
}

func main() {
	var requests []request
	if err := json.NewDecoder(os.Stdin).Decode(&requests); err != nil {
		log.Fatal(err)
	}
	var results []map[string]string
	for _, r := range requests {
		if output, err := render(r); err != nil {
			results = append(results, map[string]string{"error": err.Error()})
		} else {
			results = append(results, map[string]string{"output": output})
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(results); err != nil {
		log.Fatal(err)
	}
}
