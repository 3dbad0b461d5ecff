module gauvendi/shared

go 1.26.0

require (
	github.com/alecthomas/kong v1.17.0 // indirect
	github.com/joho/godotenv v1.5.1 // indirect
	github.com/stretchr/testify v1.12.1 // indirect
	go.yaml.in/yaml/v3 v3.0.5 // indirect
)
