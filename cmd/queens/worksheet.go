package main

import (
	"github.com/spf13/cobra"

	"example.com/queens/report"
	"example.com/queens/templates"
)

const maxCopies = 500

func worksheetCommand() *cobra.Command {
	var flags buildFlags
	var variants report.Variants
	command := &cobra.Command{
		Use:   "worksheet [LESSON]",
		Short: "Write a different worksheet for each student, and the answers",
		Long: `Write worksheet.pdf, with a numbered variant for each student, and answers.pdf.

The same seed gives the same sheets, and more copies leave the earlier ones as they were.
Your own LESSON runs twice for each variant, with the parameters seed, variant, answers
and n. To start one: queens new mine.md --from worksheet`,
		Example: `  queens worksheet --copies 30 --seed 7     a class set, in out/worksheet
  queens worksheet --n 6 --paper letter     a smaller board
  queens worksheet mine.md --copies 12      your own exercises, in out/mine`,
		Args:              oneLessonAtMost,
		ValidArgsFunction: completeLesson,
		RunE: func(command *cobra.Command, args []string) error {
			if variants.Copies < 1 || variants.Copies > maxCopies {
				return usageErrorf("--copies takes 1 to %d, not %d", maxCopies, variants.Copies)
			}
			target, err := flags.target(command, args, builtInTarget("worksheet", templates.Worksheet, "worksheet"))
			if err != nil {
				return err
			}
			return flags.build(command, target, report.Job{Formats: []report.Format{report.Worksheets}, Variants: &variants})
		},
	}
	command.Flags().IntVar(&variants.Copies, "copies", 1, "how many variants to make")
	command.Flags().Int64Var(&variants.Seed, "seed", 1, "another number gives other exercises")
	flags.register(command)
	return command
}
