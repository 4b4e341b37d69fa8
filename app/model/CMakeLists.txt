add_layer(model app/model USES base)
