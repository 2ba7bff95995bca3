package main

import "testing"

func TestKernelCommand(t *testing.T) { runScripts(t, "testdata/kernel") }
