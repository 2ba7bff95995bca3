package templates

import "embed"

// Serve holds the live notebook's page, styles and scripts, under serve/.
//
//go:embed serve
var Serve embed.FS
