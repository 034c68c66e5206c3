"""A browser that cannot run Python, as an old one or Safari's Lockdown Mode."""

from support.engines import visiting


def test_the_lesson_says_so_and_can_be_read(engine, host):
    with visiting(engine, host.url, webassembly=False) as visitor:
        visitor.driver.get(host.url + "regresion-lineal/")
        visitor.wait_for_text("body", "demasiado antiguo para ejecutar Python")
        assert "w = 6.8895" in visitor.text(visitor.cell("descenso").output)
        assert visitor.find('[data-lab="valle"] svg').is_displayed()
        assert not visitor.find('[data-cell] [data-action="run"]').is_displayed()
