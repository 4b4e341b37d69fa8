add_layer(analysis app/analysis USES records)
embed_files(roofline_analysis embeddedCards ${PROJECT_SOURCE_DIR}/resources cards.jsonl)
