#pragma once

#include "widgets/burn/imagefilter.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace plumbline::burn {

class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    ImageFilter filter() const;
    void setClasses(const QStringList &classes);
    void showAll();
    /// Just these, under this name, with the other filters cleared.
    void showPicked(const QString &name, const Numbers &numbers);

signals:
    void changed();

private:
    void reset(ImageFilter::Show show);

    QComboBox *m_show;
    QComboBox *m_class;
    QSpinBox *m_confidence;
    QDoubleSpinBox *m_area;
    QComboBox *m_order;
    QStringList m_classes;
    Numbers m_picked;
};

} // namespace plumbline::burn
