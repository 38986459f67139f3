#include "widgets/burn/filterbar.h"

#include "widgets/common/controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSpinBox>

namespace plumbline::burn {

FilterBar::FilterBar()
    : m_show(new QComboBox), m_class(new QComboBox), m_confidence(new QSpinBox), m_area(new QDoubleSpinBox),
      m_order(new QComboBox)
{
    m_show->addItems({tr("All images"), tr("Inspected"), tr("To review"), tr("Reviewed"), tr("Rejected"),
                      tr("Model disagrees"), tr("Unlabelled"), tr("Labelled")});
    describe(m_show, tr("Show"), tr("Which images to show."));
    describe(m_class, tr("Class"), tr("Shows one class: the inspector's, or else the label, or else the model's."));
    m_confidence->setRange(0, 100);
    m_confidence->setValue(100);
    m_confidence->setSingleStep(5);
    m_confidence->setPrefix(tr("Confidence ≤ "));
    m_confidence->setSuffix(QStringLiteral(" %"));
    describe(m_confidence, tr("Highest confidence"), tr("Hides images of which the model is surer than this."));
    m_area->setRange(0, 100);
    m_area->setDecimals(1);
    m_area->setPrefix(tr("Area ≥ "));
    m_area->setSuffix(QStringLiteral(" %"));
    describe(m_area, tr("Least area"), tr("Hides images with less burnt area than this."));
    m_order->addItems({tr("In the order added"), tr("By class"), tr("Least confident first"), tr("Largest area first"),
                       tr("To review first"), tr("Disagreements first")});
    describe(m_order, tr("Order"), tr("How the images are sorted."));
    m_class->addItem(tr("Any class"));

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QComboBox *list : {m_show, m_class, m_order}) {
        setWidthInLetters(list, 8);
        connect(list, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    }
    row->addWidget(m_show, 4);
    row->addWidget(m_class, 3);
    row->addWidget(m_confidence);
    row->addWidget(m_area);
    row->addWidget(m_order, 4);
    connect(m_confidence, &QSpinBox::valueChanged, this, &FilterBar::changed);
    connect(m_area, &QDoubleSpinBox::valueChanged, this, &FilterBar::changed);
}

ImageFilter FilterBar::filter() const
{
    return {.show = ImageFilter::Show(m_show->currentIndex()),
            .picked = m_picked,
            .className = m_classes.value(m_class->currentIndex() - 1),
            .highestConfidence = m_confidence->value() / 100.0,
            .leastAreaPercent = m_area->value(),
            .order = ImageFilter::Order(m_order->currentIndex())};
}

void FilterBar::setClasses(const QStringList &classes)
{
    m_classes = classes;
    setEntries(m_class, QStringList{tr("Any class")} + classes);
}

void FilterBar::showAll()
{
    reset(ImageFilter::Show::All);
}

void FilterBar::showPicked(const QString &name, const Numbers &numbers)
{
    constexpr int place = int(ImageFilter::Show::Picked);
    m_picked = numbers;
    if (m_show->count() == place)
        m_show->addItem(name);
    m_show->setItemText(place, name);
    reset(ImageFilter::Show::Picked);
}

void FilterBar::reset(ImageFilter::Show show)
{
    QSignalBlocker quiet(this);
    m_show->setCurrentIndex(int(show));
    m_class->setCurrentIndex(0);
    m_confidence->setValue(100);
    m_area->setValue(0);
    m_order->setCurrentIndex(0);
    quiet.unblock();
    emit changed();
}

} // namespace plumbline::burn
