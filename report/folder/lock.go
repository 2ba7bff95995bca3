package folder

import (
	"context"
	"os"
	"time"
)

// lock waits until no other build is writing in the folder. The system drops
// the lock when its process dies, and it leaves no file behind.
func lock(ctx context.Context, root *os.Root) (unlock func(), err error) {
	for {
		held, err := tryLock(root)
		if err != nil {
			return nil, err
		}
		if held != nil {
			return func() { held.Close() }, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
}
