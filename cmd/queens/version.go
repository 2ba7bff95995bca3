package main

import "runtime/debug"

// version is set for a release, with -ldflags "-X main.version=v1.2.3".
var version string

// currentVersion is the release's, or else the one that Go recorded from the module or the checkout.
func currentVersion() string {
	if info, found := debug.ReadBuildInfo(); found && version == "" {
		return info.Main.Version
	}
	return version
}
