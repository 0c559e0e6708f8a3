"""Word games for Brazilian players, teachers and computing students."""
