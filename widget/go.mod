module gauvendi/widget

go 1.26.0
