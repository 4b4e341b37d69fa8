add_layer(records app/records USES model)
