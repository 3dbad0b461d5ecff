module gauvendi/docs

go 1.26.0
