plumbline_library(project catalogue Qt6::Gui Qt6::Sql)
