"""HTML: blocks as markup, and the replay as one page. Python makes every frame; the page's script only shows them."""
