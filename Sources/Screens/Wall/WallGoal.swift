import Layout

/// The celebration, over the strip.
struct WallGoal: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        guard let goal = GoalScreen(context: context.with(canvas: area)) else {
            return Inset(NoGoalScreen(context: context)).pages(in: area)
        }
        return Pages(
            single: layers {
                goal.backdrop(margin: 0)
                goal.body
            })
    }
}
