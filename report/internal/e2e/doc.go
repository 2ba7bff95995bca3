// Package e2e holds what the end-to-end tests share: a browser and the queens binary.
// Its code needs the build tag e2e.
package e2e
