def test_a_question_stands_in_for_the_answer_and_its_reply_is_remembered(app):
    app.open("bankroll.risk").type(win_rate="2.500")
    assert app.state == "asking"
    answer = app.reply("2.5").headline
    assert app.reload().headline == answer
    assert app.type(win_rate="2.5").headline == answer
    assert app.type(win_rate="3.500").state == "asking"
    app.type(win_rate="2.500").settled().press("common.change_reply")
    assert app.state == "asking"
