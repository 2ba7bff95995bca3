package figure

// A ChartKind says how a chart shows its values.
type ChartKind string

// The kinds of chart.
const (
	BarChart  ChartKind = "bar"
	LineChart ChartKind = "line"
)

// A Chart describes a bar or line chart once, for print and for the browser.
type Chart struct {
	Kind                  ChartKind
	Title, XLabel, YLabel string
	Labels                []string // along the x axis, evenly spaced
	Series                []Series
	Log                   bool    // a logarithmic y axis
	Width                 float64 // 0 is the usual width; less when beside another figure
}

// A Series has one finite value for each label. A lone series may have no name.
type Series struct {
	Name   string
	Values []float64
}

// ChartHeight is the usual height of a chart.
const ChartHeight = 150.0

// MaxSeries is the most series that a chart can tell apart.
const MaxSeries = 6

// SeriesInk is the colour of a chart's series, counted from 0.
func SeriesInk(index int) Ink {
	return [MaxSeries]Ink{Accent, Gold, Green, Alert, Heat3, Muted}[index]
}
