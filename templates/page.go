package templates

import "embed"

// Page holds the HTML page's template, styles and scripts under page/, and ECharts under vendored/.
//
//go:embed page/page.html page/styles page/scripts/*.js vendored/echarts
var Page embed.FS
